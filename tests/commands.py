"""Running the command line in this process."""

from click.testing import CliRunner
from pyspark.sql import SparkSession

from sqlassoc.cli import main
from tests import spark


def cli(*arguments, exits=0):
    texts = [
        spark.connect_url() if isinstance(argument, SparkSession) else str(argument)
        for argument in arguments
    ]
    result = CliRunner().invoke(main, texts, catch_exceptions=False)
    assert result.exit_code == exits, result.output
    return result
