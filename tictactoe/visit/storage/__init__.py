"""What outlasts a run: the snapshot, the ledgers and the format that the browser stores."""
