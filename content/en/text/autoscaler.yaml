Formula:
  saw: It measured the {resource} of {pods} {pods|Pod|Pods}. A percentage is of their requests.
  math: |
    {pods} :: Pods
    × {measured} :: measured
    ÷ {target} :: the target
    → {proposed} :: rounded up
  did: Proposed {proposed} {proposed|replica|replicas}.
WithinTolerance:
  saw: It measured {resource} at {measured}, and the target is {target}.
  rule: Within a tenth of the target is close enough.
  did: Proposed the present {replicas}.
Cautious:
  saw: "{doubtful} {doubtful|Pod has|Pods have} no {resource} reading to trust yet."
  rule: They are taken to be idle before scaling up, and busy before scaling down.
  did: Worked it out again, and proposed {proposed}.
NoMetric:
  saw: "It has no reading: {why}."
  rule: Utilization is use divided by requests, so every container needs a request.
  did: Left `replicas` alone.
NoTarget:
  saw: "It cannot read its target: {why}."
  rule: "`scaleTargetRef` must name something that has `replicas`."
  did: Will look again in 15 s.
Disabled:
  saw: The target has 0 replicas.
  rule: Scaling to 0 by hand switches the autoscaler off.
  did: Nothing.
OutOfBounds:
  saw: The target has {from} {from|replica|replicas}, outside the bounds of {least} to {most}.
  rule: The bounds hold with or without a metric.
  did: Chose {to}.
Stabilised:
  saw: It now proposes {proposed}, and proposed {held} within the last {seconds} s.
  rule: It moves only as far as every proposal in that window agrees, so that it does not flap.
  did: Kept to {held}.
Limited:
  saw: It wants {wanted} {wanted|replica|replicas}.
  rule: The scaling policies limit how fast the count may change.
  did: Goes only to {allowed} for now.
Bounded:
  saw: It wants {wanted} {wanted|replica|replicas}.
  rule: The count must stay from {least} to {most}.
  did: Chose {allowed}.
Rescaled:
  saw: "`{target}` has {from} {from|replica|replicas}."
  rule: The autoscaler only sets `replicas`. The workload's own controller does the rest.
  did: Set `replicas` to {to}.
