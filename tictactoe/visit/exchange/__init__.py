"""How a visit is kept level with its page, with the browser's storage and with its room."""
