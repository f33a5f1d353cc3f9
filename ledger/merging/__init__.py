"""Comparing two copies of a campaign, to work out the `Merge` that brings one up to date."""
