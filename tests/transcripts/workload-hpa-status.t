# What an autoscaler reports when it has no target, is switched off, or finds too many replicas.
$ kubectl create deployment off --image=nginx:1.25 --replicas=0; kubectl autoscale deployment off --max=3
deployment.apps/off created
horizontalpodautoscaler.autoscaling/off autoscaled
$ kubectl create deployment web --image=nginx:1.25 --replicas=4
deployment.apps/web created
$ kubectl apply -f - <<'END'
> apiVersion: autoscaling/v2
> kind: HorizontalPodAutoscaler
> metadata: {name: astray}
> spec:
>   maxReplicas: 3
>   scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: none}
> ---
> apiVersion: autoscaling/v2
> kind: HorizontalPodAutoscaler
> metadata: {name: web}
> spec:
>   maxReplicas: 2
>   scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
> END
horizontalpodautoscaler.autoscaling/astray created
horizontalpodautoscaler.autoscaling/web created
$ kubectl get hpa web off
NAME   REFERENCE        TARGETS              MINPODS   MAXPODS   REPLICAS   AGE
web    Deployment/web   cpu: <unknown>/80%   1         2         0          1s
off    Deployment/off   cpu: <unknown>/80%   1         3         0          3s
$ sleep 40; kubectl get hpa
NAME     REFERENCE         TARGETS              MINPODS   MAXPODS   REPLICAS   AGE
astray   Deployment/none   cpu: <unknown>/80%   1         3         0          41s
off      Deployment/off    cpu: <unknown>/80%   1         3         0          43s
web      Deployment/web    cpu: <unknown>/80%   1         2         2          41s
$ kubectl get hpa off -o jsonpath='{.status}'
{"conditions":[{"lastTransitionTime":"2027-01-02T09:31:58Z","message":"the HPA controller was able to get the target's current scale","reason":"SucceededGetScale","status":"True","type":"AbleToScale"},{"lastTransitionTime":"2027-01-02T09:31:58Z","message":"scaling is disabled since the replica count of the target is zero","reason":"ScalingDisabled","status":"False","type":"ScalingActive"}],"currentMetrics":null,"desiredReplicas":0}
$ kubectl get hpa astray -o jsonpath='{.status}'
{"conditions":[{"lastTransitionTime":"2027-01-02T09:32:00Z","message":"the HPA controller was unable to get the target's current scale: deployments.apps \"none\" not found","reason":"FailedGetScale","status":"False","type":"AbleToScale"}],"currentMetrics":null,"desiredReplicas":0}
$ kubectl describe hpa off
Name:                                                  off
Namespace:                                             default
Labels:                                                <none>
Annotations:                                           <none>
CreationTimestamp:                                     Sat, 02 Jan 2027 09:31:43 +0000
Reference:                                             Deployment/off
Metrics:                                               ( current / target )
  resource cpu on pods  (as a percentage of request):  <unknown> / 80%
Min replicas:                                          1
Max replicas:                                          3
Deployment pods:                                       0 current / 0 desired
Conditions:
  Type           Status  Reason             Message
  ----           ------  ------             -------
  AbleToScale    True    SucceededGetScale  the HPA controller was able to get the target's current scale
  ScalingActive  False   ScalingDisabled    scaling is disabled since the replica count of the target is zero
Events:          <none>
$ kubectl get events --field-selector reason=SuccessfulRescale -o custom-columns=:.message

New size: 2; reason: Current number of replicas above Spec.MaxReplicas
