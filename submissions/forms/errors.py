from collections.abc import Iterator
from contextlib import contextmanager

from django import forms
from django.core.exceptions import ValidationError


@contextmanager
def shown_on(form: forms.BaseForm) -> Iterator[None]:
    """Turn a refusal into the form's errors, each beside its field if the form has that."""
    try:
        yield
    except ValidationError as error:
        by_field = error.message_dict if hasattr(error, "error_dict") else {"": error.messages}
        for name, messages in by_field.items():
            form.add_error(name if name in form.fields else None, ValidationError(messages))
