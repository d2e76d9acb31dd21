from django.conf import settings
from django.urls import path

from campaigns.accounts import views

urlpatterns = [
    path("sign-in/", views.sign_in, name="sign_in"),
    path("sign-out/", views.sign_out, name="sign_out"),
    path("sign-up/", views.sign_up, name="sign_up"),
    path("password/", views.password_change, name="password_change"),
    path("link/<slug:token>/", views.account_link, name="account_link"),
]
if settings.DEMO:
    urlpatterns.append(path("demo/<slug:token>/", views.demo_link, name="demo_link"))
