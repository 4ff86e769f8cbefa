"""How runs are stored on Spark, which has neither transactions nor locks.

`sql/dialects/spark/` holds the SQL, and hands the control flow to these modules.
"""
