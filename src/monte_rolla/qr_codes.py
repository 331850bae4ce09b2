"""An address as a picture, for another device to scan."""


async def qr_code(url: str) -> str:
    """As a `data:` URI."""
    # Late, since the static site fetches it only when it is needed.
    import segno

    return segno.make_qr(url).svg_data_uri(scale=6, light="#fff")
