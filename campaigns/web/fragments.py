"""Fragments that many people get, or that outlast an update, are rendered once."""

from collections.abc import Callable
from functools import lru_cache
from hashlib import blake2b

import msgspec
from django.conf import settings
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

MOST_FRAGMENTS = 4000


def cached_fragment(template: str, **values: object) -> SafeString:
    """The template sees only these values, and they are the key. So it cannot go stale or leak."""
    name = template.encode()  # From a tag it is a SafeString, which msgspec refuses.
    return cached_html([name, values], lambda: render_to_string(template, values))


def cached_html(inputs: object, render: Callable[[], SafeString]) -> SafeString:
    if settings.DEBUG:  # Templates are being edited.
        return render()
    kept = _kept(blake2b(msgspec.json.encode(inputs), digest_size=16).digest())
    if not kept:
        kept.append(render())
    return kept[0]


@lru_cache(maxsize=MOST_FRAGMENTS)
def _kept(digest: bytes) -> list[SafeString]:
    """Where the fragment with this digest goes. It is empty until that has been rendered."""
    return []
