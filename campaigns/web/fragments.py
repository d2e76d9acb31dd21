"""Fragments that many people get, or that outlast an update, are rendered once."""

from collections.abc import Callable
from hashlib import blake2b
from threading import Lock

import msgspec
from cachetools import LRUCache, cached
from django.conf import settings
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

MOST_FRAGMENTS = 4000


def cached_fragment(template: str, **values: object) -> SafeString:
    """The template sees only these values, and they are the key. So it cannot go stale or leak."""
    return cached_html([template, values], lambda: render_to_string(template, values))


def cached_html(inputs: object, render: Callable[[], SafeString]) -> SafeString:
    if settings.DEBUG:  # Templates are being edited.
        return render()
    return _rendered(blake2b(msgspec.json.encode(inputs), digest_size=16).digest(), render)


@cached(LRUCache(MOST_FRAGMENTS), key=lambda digest, render: digest, lock=Lock())
def _rendered(digest: bytes, render: Callable[[], SafeString]) -> SafeString:
    return render()
