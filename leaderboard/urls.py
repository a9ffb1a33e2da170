from django.urls import path, re_path

from leaderboard.views import (
    board,
    compare,
    downloads,
    entries,
    failures,
    handbook,
    images,
    method,
    tasks,
    trials,
)

urlpatterns = [
    path("", board.board, name="board"),
    path("warm-up/", board.warm_up, name="warm-up"),
    path("leaderboard.csv", downloads.board_csv, name="board-csv"),
    path("leaderboard.json", downloads.board_json, name="board-json"),
    re_path(r"^charts/(?P<name>cost|reliability|domains|progress)\.svg$", images.chart, name="chart"),
    path("entries/<int:pk>/", entries.entry, name="entry"),
    path("entries/<int:pk>/badge.svg", images.badge, name="badge"),
    path("compare/", compare.compare, name="compare"),
    path("trials/", trials.trials, name="trials"),
    path("trials/<int:pk>/", trials.trial, name="trial"),
    path("trials/<int:pk>/steps/", trials.steps, name="steps"),
    path("trials/<int:pk>/steps/<int:number>/", trials.step, name="step"),
    path("trials/<int:pk>/steps/<int:number>.json", downloads.step_json, name="step-json"),
    path("trials/<int:pk>/trajectory.json", downloads.trial_atif, name="trial-atif"),
    path("trials/<int:pk>/actions.json.zst", downloads.trial_actions, name="trial-actions"),
    path("trials/<int:pk>/dispute/", trials.dispute, name="dispute"),
    path("tasks/", tasks.tasks, name="tasks"),
    path("tasks/<str:dataset>/<path:name>/", tasks.task, name="task"),
    path("failures/", failures.failures, name="failures"),
    path("handbook/", handbook.index, name="handbook"),
    path("handbook/<str:dataset>/<path:path>", handbook.document, name="handbook-page"),
    path("method/", method.method, name="method"),
]
