"""Tic-Tac-Toe on Streamlit. The public interface is in `rules`, `solver` and `opponent`."""
