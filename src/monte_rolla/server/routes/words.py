"""The page's languages."""

from fastapi import APIRouter

from monte_rolla.languages import all_words, words_of

router = APIRouter(tags=["languages"])


@router.get("/languages")
async def list_languages() -> dict[str, str]:
    """Each language's name for itself, by its code."""
    return {code: words["name"] for code, words in all_words().items()}


@router.get("/languages/{code}")
async def show_words(code: str) -> dict[str, str]:
    return words_of(code)
