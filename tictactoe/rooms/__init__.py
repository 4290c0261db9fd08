"""A match shared by link, and where it is kept. Nothing here knows of Streamlit."""
