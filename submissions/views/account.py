from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from rest_framework.authtoken.models import Token

from submissions import access, moderation
from submissions.forms.account import DeleteAccountForm


@require_safe
def submit(request: HttpRequest) -> HttpResponse:
    return render(request, "submissions/submit.html")


@login_required
@require_safe
def mine(request: HttpRequest) -> HttpResponse:
    context = {"runs": access.own_runs(request), "uploads": access.own_uploads(request)}
    return render(request, "submissions/mine.html", context)


@login_required
@never_cache
def token(request: HttpRequest) -> HttpResponse:
    """A token is shown once, when it is made. A new one replaces the old."""
    user, made = access.signed_in(request), None
    if request.method == "POST":
        with transaction.atomic():
            Token.objects.filter(user=user).delete()
            if "revoke" not in request.POST:
                made = Token.objects.create(user=user)
    return render(
        request, "submissions/token.html", {"token": Token.objects.filter(user=user).first(), "made": made}
    )


@login_required
@require_POST
def withdraw(request: HttpRequest, pk: int) -> HttpResponse:
    entry = get_object_or_404(access.signed_in(request).entries, pk=pk)
    try:
        moderation.withdraw(entry)
        messages.success(request, f"{entry} is withdrawn. Only you and the curators can see it.")
    except ValidationError as error:
        messages.error(request, error.message)
    return redirect("submissions:mine")


@login_required
def delete_account(request: HttpRequest) -> HttpResponse:
    user = access.signed_in(request)
    form = DeleteAccountForm(user, request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(
            request, "submissions/delete_account.html", {"form": form, "n_entries": user.entries.count()}
        )
    user.delete()
    logout(request)
    messages.success(request, "Your account and everything in it are deleted.")
    return redirect("board")
