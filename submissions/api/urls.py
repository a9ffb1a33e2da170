from rest_framework.routers import SimpleRouter

from submissions.api.runs import AttemptViewSet, RunViewSet
from submissions.api.uploads import UploadViewSet

router = SimpleRouter(use_regex_path=False)
router.register("uploads", UploadViewSet, basename="api-upload")
router.register("runs", RunViewSet, basename="api-run")
router.register("attempts", AttemptViewSet, basename="api-attempt")
urlpatterns = router.urls
