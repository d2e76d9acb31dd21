"""Fragments that many people get, or that outlast an update, are rendered once."""

from collections import OrderedDict
from collections.abc import Callable
from hashlib import blake2b
from threading import Lock

import msgspec
from django.conf import settings
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

MOST_FRAGMENTS = 4000

_fragments: OrderedDict[bytes, SafeString] = OrderedDict()
_lock = Lock()


def cached_fragment(template: str, **values: object) -> SafeString:
    """The template sees only these values, and they are the key. So it cannot go stale or leak."""
    return cached_html([template, values], lambda: render_to_string(template, values))


def cached_html(inputs: object, render: Callable[[], SafeString]) -> SafeString:
    key = blake2b(msgspec.json.encode(inputs), digest_size=16).digest()
    with _lock:
        if key in _fragments and not settings.DEBUG:
            _fragments.move_to_end(key)
            return _fragments[key]
    html = render()
    with _lock:
        _fragments[key] = html
        if len(_fragments) > MOST_FRAGMENTS:
            _fragments.popitem(last=False)
    return html
