"""What happens to a page behind a relay."""


def cut(screen, relay):
    relay.cut()
    screen.wait_for_connection(up=False)


def reopen(screen, relay):
    """In the same tab. The page goes before the connection is back, so it sends nothing more."""
    screen.page.goto("about:blank")
    relay.resume()
    screen.page.goto(relay.url)
