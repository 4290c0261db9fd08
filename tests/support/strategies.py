from hypothesis import strategies as st


def json_values(keys=None):
    scalars = st.none() | st.booleans() | st.integers() | st.floats() | st.text()
    keys = st.text() if keys is None else keys
    return st.recursive(
        scalars, lambda inner: st.lists(inner) | st.dictionaries(keys, inner), max_leaves=12
    )
