from django.urls import path

from hazards.forecasts import views

urlpatterns = [
    path("c/<int:campaign>/hazards/forecast/", views.forecast_page, name="forecast"),
    path("c/<int:campaign>/hazards/forecast/<int:id>/", views.forecast_page, name="forecast"),
    path("c/<int:campaign>/hazards/forecast/sharpen/", views.sharpen, name="sharpen_forecast"),
    path("c/<int:campaign>/hazards/forecast/<int:id>/sharpen/", views.sharpen, name="sharpen_forecast"),
]
