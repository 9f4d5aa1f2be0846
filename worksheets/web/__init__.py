"""The browser page: a thin front end over the pipeline. Its endpoints are internal."""
