from celebrities.messages import ExplainedError


class PrintError(ExplainedError):
    """The sheet cannot be printed as asked."""

    section = "print"
