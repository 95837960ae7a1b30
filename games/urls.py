from django.urls import path

from games import views

urlpatterns = [
    path("breakdown/<slug:key>/", views.breakdown_page, name="breakdown"),
    path("breakdown/<slug:key>/<int:number>.jpg", views.breakdown_photo, name="breakdown-photo"),
]
