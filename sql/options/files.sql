{# Python and the CLI take these wherever they take a source. #}
{% macro file_options() %}
    {% do return([
        {"name": "encoding", "kind": "text", "default": none, "optional": true,
         "help": "A text file's encoding. UTF-8 unless given, or shown by a byte-order mark."},
        {"name": "delimiter", "kind": "mark", "default": none, "optional": true,
         "help": "What stands between a text file's cells. Found unless given."},
        {"name": "header", "kind": "line", "default": none, "optional": true,
         "help": "The line of a file's header, or 0 for none. The line with the named columns unless given."},
    ]) %}
{% endmacro %}
