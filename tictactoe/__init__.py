"""Tic-Tac-Toe on Streamlit. The public interface is in docs/architecture.md."""
