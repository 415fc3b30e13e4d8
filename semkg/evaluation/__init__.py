"""Scoring summaries against what people wrote: ROUGE, Pyramid and significance."""
