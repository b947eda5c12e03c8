"""Discord's refusals."""

MESSAGES = {
    10003: "Unknown Channel",
    10008: "Unknown Message",
    10013: "Unknown User",
    10015: "Unknown Webhook",
    10062: "Unknown interaction",
    40060: "Interaction has already been acknowledged.",
    50001: "Missing Access",
    50006: "Cannot send an empty message",
    50007: "Cannot send messages to this user",
    50013: "Missing Permissions",
    50035: "Invalid Form Body",
    50083: "Thread is archived",
    160005: "Thread is locked",
}


class Refusal(Exception):
    def __init__(self, status, code=0, message=None):
        super().__init__(message or MESSAGES.get(code, f"HTTP {status}"))
        self.status = status
        self.code = code


class RateLimited(Refusal):
    """`scope` is user, shared or global."""

    def __init__(self, retry_after, scope="user", limit=5):
        super().__init__(429, 0, "You are being rate limited.")
        self.retry_after = retry_after
        self.scope = scope
        self.limit = limit
