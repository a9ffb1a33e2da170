from typing import Any

from django.core import exceptions
from rest_framework import serializers, status
from rest_framework.exceptions import APIException, ValidationError
from rest_framework.permissions import IsAuthenticated
from rest_framework.response import Response
from rest_framework.serializers import as_serializer_error
from rest_framework.views import APIView


class Conflict(APIException):
    status_code = status.HTTP_409_CONFLICT


class Link(serializers.URLField):
    """The page of the object at `source`."""

    def to_representation(self, value: Any) -> str:
        return str(self.context["request"].build_absolute_uri(value.get_absolute_url()))


class SubmitterView(APIView):
    """For signed-in users. It answers our refusals as DRF answers its own."""

    permission_classes = [IsAuthenticated]
    lookup_value_converter = "uuid"

    def given(self, shape: type[serializers.Serializer[Any]]) -> dict[str, Any]:
        serializer = shape(data=self.request.data, context={"request": self.request})
        serializer.is_valid(raise_exception=True)
        return dict(serializer.validated_data)

    def handle_exception(self, exc: Exception) -> Response:
        if isinstance(exc, exceptions.ValidationError):
            conflict = getattr(exc, "code", None) == "conflict"
            exc = Conflict(exc.message) if conflict else ValidationError(as_serializer_error(exc))
        return super().handle_exception(exc)
