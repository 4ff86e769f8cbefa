{# Python and the CLI take these wherever they take a source. #}
{% macro file_options() %}
    {% do return([
        {"name": "encoding", "kind": "text", "default": none, "optional": true,
         "help": "A text file's encoding. UTF-8 unless given, or shown by a byte-order mark."},
        {"name": "delimiter", "kind": "mark", "default": none, "optional": true,
         "help": "What stands between a text file's cells. Found unless given."},
        {"name": "header", "kind": "line", "default": none, "optional": true,
         "help": "The line of a file's header, or 0 for none. Found unless given."},
        {"name": "decimal", "kind": "choice", "default": none, "optional": true, "choices": [".", ","],
         "is_carried": true,
         "help": "The mark before a number's decimals: a point or a comma. Needed only where both fit, as in 1,204."},
        {"name": "date_format", "kind": "text", "default": none, "optional": true, "is_carried": true,
         "help": "How a file's dates are written, such as %d/%m/%Y. Found unless given."},
        {"name": "merge_spellings", "kind": "flag", "default": none, "optional": true, "is_carried": true,
         "help": "Count Milk and milk, or 102 and 102.0, as one item, in its commonest spelling."},
    ]) %}
{% endmacro %}

{# Returns the options for applying a run to a file. Those that are carried are the run's unless given. #}
{% macro with_file_options_of(run, options) %}
    {% set carried = {} %}
    {% for option in sqlassoc.file_options() if option.get("is_carried") and options[option.name] is none %}
        {% do carried.update({option.name: run.options.get(option.name)}) %}
    {% endfor %}
    {% do return(dict(options, **carried)) %}
{% endmacro %}
