"""One page's visit, as plain values. Nothing here knows of Streamlit."""
