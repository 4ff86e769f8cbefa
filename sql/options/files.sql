{# Python and the CLI take these wherever they take a source. #}
{% macro file_options() %}
    {% do return([
        {"name": "encoding", "kind": "text", "default": none, "optional": true,
         "help": "The encoding of a text file, such as cp1252. By default it is UTF-8, or what the file's"
             ~ " byte-order mark says."},
        {"name": "delimiter", "kind": "mark", "default": none, "optional": true,
         "help": "The character between the cells of a text file, or the word tab. By default it is detected."},
        {"name": "header", "kind": "line", "default": none, "optional": true,
         "help": "The number of the line that holds the column names, or 0 if none does. By default it is"
             ~ " detected."},
        {"name": "decimal", "kind": "choice", "default": none, "optional": true, "choices": [".", ","],
         "is_carried": true,
         "help": "The decimal mark of a file's numbers: a point or a comma. You need it only if the numbers can be"
             ~ " read both ways, as 1,204 can."},
        {"name": "date_format", "kind": "text", "default": none, "optional": true, "is_carried": true,
         "help": "How a file's dates are written, such as %d/%m/%Y. By default it is detected."},
        {"name": "merge_spellings", "kind": "flag", "default": none, "optional": true, "is_carried": true,
         "help": "Count spellings such as Milk and milk, or 102 and 102.0, as one item. The results show the"
             ~ " commonest spelling."},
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
