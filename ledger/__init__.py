"""An append-only, auditable log of a tabletop campaign. Programs start at `ledger.api`."""
