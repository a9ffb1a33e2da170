from django.urls import path
from drf_spectacular.views import SpectacularJSONAPIView

from leaderboard.api import views
from leaderboard.views.method import api_docs

urlpatterns = [
    path("leaderboard/", views.Leaderboard.as_view(), name="api-leaderboard"),
    path("datasets/", views.Datasets.as_view(), name="api-datasets"),
    path("tasks/", views.Tasks.as_view(), name="api-tasks"),
    path("entries/<int:id>/", views.Entry.as_view(), name="api-entry"),
    path("trials/", views.Trials.as_view(), name="api-trials"),
    path("trials/<int:id>/", views.Trial.as_view(), name="api-trial"),
    path("trials/<int:id>/trajectory/", views.Trajectory.as_view(), name="api-trajectory"),
    path("compare/", views.Compare.as_view(), name="api-compare"),
    path("schema/", SpectacularJSONAPIView.as_view(), name="api-schema"),
    path("docs/", api_docs, name="api-docs"),
]
