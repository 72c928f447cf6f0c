format: 1
summary: The paper's baseline before any search. A model reviews every call.
trigger: [escalate-all]
monitor: [plain-monitor]
feedback: [relay-reason]
