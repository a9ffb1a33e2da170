"""The rubric layer: a model reads what no rule can, and must quote the record for every verdict."""
