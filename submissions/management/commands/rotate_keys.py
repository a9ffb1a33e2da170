from typing import Any

from django.core.management.base import BaseCommand

from submissions import keys


class Command(BaseCommand):
    help = "Seal the stored API keys again, with the first of CHIBENCH_ENCRYPTION_KEYS."

    def handle(self, *args: Any, **options: Any) -> None:
        self.stdout.write(f"Keys sealed again: {keys.rotate()}")
