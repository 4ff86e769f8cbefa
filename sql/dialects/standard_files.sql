{# The forms that an engine gets for files, unless it has its own. #}

{# Yields the local files that hold the session's databases: (path). #}
{% macro standard__database_files() %}{% endmacro %}

{# Starts to read a query in batches. An engine that can also has `next_batch` and `close_cursor`. #}
{% macro standard__open_cursor(query) %}{% endmacro %}
