"""An address as a picture, for another device to scan."""


def qr_code(url: str) -> str:
    """As a `data:` URI."""
    # Late, since it would slow the start of the static site, which seldom needs it.
    import segno

    return segno.make_qr(url).svg_data_uri(scale=6, light="#fff")
