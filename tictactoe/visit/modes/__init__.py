"""The modes. Each holds its own state, and has one `update` and one `view`.

An action that does not apply changes nothing: the screen that sent it may be out of date.
"""
