"""Everything that is here because of Streamlit or the browser, with the page's scripts."""
