from django.dispatch import Signal

# Sent with `campaign_id` once a transaction that raised the campaign's revision has committed.
revised = Signal()
