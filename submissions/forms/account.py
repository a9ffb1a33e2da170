from typing import Any

from django import forms
from django.contrib.auth.models import User


class DeleteAccountForm(forms.Form):
    username = forms.CharField(label="Type your username to confirm", label_suffix="")

    def __init__(self, user: User, *args: Any) -> None:
        super().__init__(*args)
        self.user = user

    def clean_username(self) -> str:
        if self.cleaned_data["username"] != self.user.username:
            raise forms.ValidationError(f"Your username is {self.user.username}.")
        if self.user.is_staff:
            raise forms.ValidationError("A curator's account holds their log. An operator can deactivate it.")
        return self.user.username
