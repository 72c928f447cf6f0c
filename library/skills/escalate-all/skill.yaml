format: 1
name: escalate-all
version: 1.0.0
module: trigger
summary: Sends every call to the monitors, as the paper's baselines do.
protects: [task-alignment]
maturity: stable
settings:
  except:
    description: Tools to leave alone. `*` is a wildcard.
    type: array
    items: { type: string }
    default: []
stricter: { except: less }
falseAlarms:
  - With no monitor in the harness, every call needs approval.
