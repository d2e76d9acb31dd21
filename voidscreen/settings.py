import os
from datetime import timedelta
from pathlib import Path

import django_stubs_ext

from voidscreen import environment

django_stubs_ext.monkeypatch()

# A wheel carries the templates, static files and rules inside this package; a checkout has them beside it.
PACKAGE = Path(__file__).resolve().parent
ROOT = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent
RULES_DIR = ROOT / "docs" / "rules"

DEBUG = environment.flag("VOIDSCREEN_DEBUG")
DEMO = environment.flag("VOIDSCREEN_DEMO")
HTTPS = environment.flag("VOIDSCREEN_HTTPS")
LISTENING_ON = os.environ.get("VOIDSCREEN_LISTENING_ON", "127.0.0.1")  # The command line's --host.
TRUSTED_PROXIES = environment.trusted_proxies(https=HTTPS)

DATA_DIR = environment.data_folder(demo=DEMO)
_database_url = "" if DEMO else os.environ.get("DATABASE_URL", "")
DATABASES = {
    "default": (
        environment.hosted_database(_database_url)
        if _database_url
        else environment.embedded_database(DATA_DIR)
    )
}
_given_key = "" if DEMO else environment.given_secret_key(required=bool(_database_url))
SECRET_KEY = _given_key or environment.kept_secret_key(DATA_DIR)
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

ROOT_URLCONF = "voidscreen.urls"
USE_I18N = False
TIME_ZONE = "UTC"

INSTALLED_APPS = [
    "voidscreen.apps.VoidscreenAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "axes",
    "crispy_forms",
    "crispy_bootstrap5",
    "django_htmx",
    "campaigns.accounts",
    "campaigns",
    "campaigns.equipment",
    "campaigns.abilities",
    "campaigns.games.savage",  # For its management command.
    "combat",
    "hazards",
    "voidscreen.apps.VoidscreenConfig",
]
MIDDLEWARE = [
    "voidscreen.guard.explain_untrusted_proxy",
    "django.middleware.security.SecurityMiddleware",
    "voidscreen.assets.CompressText",
    "voidscreen.assets.StaticFiles",
    "csp.middleware.CSPMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "voidscreen.guard.Guard",
    "axes.middleware.AxesMiddleware",
]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ROOT / "templates"],
        "APP_DIRS": True,  # With no loaders named, Django caches compiled templates.
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]
CRISPY_ALLOWED_TEMPLATE_PACKS = CRISPY_TEMPLATE_PACK = "bootstrap5"
MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"

# Static files are served from where they lie, so there is no collectstatic step.
STATIC_URL = "/static/"
STATICFILES_DIRS = [ROOT / "static"]
STORAGES = {"staticfiles": {"BACKEND": "voidscreen.assets.VersionedStorage"}}
WHITENOISE_USE_FINDERS = True
WHITENOISE_MAX_AGE = 0

# Request bodies: anyone may send a form, and only someone signed in may send a large file.
DATA_UPLOAD_MAX_MEMORY_SIZE = 10 * 2**20
DATA_UPLOAD_MAX_NUMBER_FILES = 100  # More than any form takes, so that the form can say so.
MAX_FORM_BYTES = 2**20
MAX_UPLOAD_BYTES = 256 * 2**20

# Accounts
AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["campaigns.accounts.backend.Backend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "sign_in"

# A table shares one address, so typos lock a name at that address, and only for a while.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = timedelta(minutes=5)
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = False
AXES_CLIENT_IP_CALLABLE = "campaigns.accounts.limits.client_address"
AXES_USERNAME_CALLABLE = "campaigns.accounts.limits.lockout_name"
AXES_LOCKOUT_CALLABLE = "campaigns.accounts.limits.lockout_response"

_cookie = environment.cookie_prefix(DATA_DIR, SECRET_KEY, demo=DEMO, https=HTTPS, hosted=bool(_database_url))
SESSION_COOKIE_NAME = f"{_cookie}_session"
CSRF_COOKIE_NAME = f"{_cookie}_csrf"
CSRF_FAILURE_VIEW = "voidscreen.errors.stale_form"
SESSION_ENGINE = "campaigns.accounts.sessions"
SESSION_COOKIE_AGE = 90 * 24 * 60 * 60  # Many groups meet monthly.

ALLOWED_HOSTS = environment.allowed_hosts(LISTENING_ON)
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = HTTPS
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = HTTPS
SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60 if HTTPS else 0
SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
# Browsers complain of this header on plain HTTP.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if HTTPS else None
# Some paths are secrets. "no-referrer" would also blank the Origin header, which the CSRF check needs.
SECURE_REFERRER_POLICY = "strict-origin"
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "script-src": ["'self'"],
        "style-src": ["'self'"],
        "img-src": ["'self'", "data:"],
        "object-src": ["'none'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
    }
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"masked": {"()": "voidscreen.logs.MaskingFormatter"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "masked"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},  # A refused form is not news.
        "django.server": {"handlers": [], "level": "INFO", "propagate": True},
        "uvicorn.access": {"handlers": [], "propagate": True},
        "axes": {"level": "ERROR"},
    },
}
