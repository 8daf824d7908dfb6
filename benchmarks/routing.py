"""Counts the reads and calls of a scale-up storm and of a sweep of 100 clusters, on a simulated clock."""

from collections import Counter

from tests.routing.test_scale import calls_of_a_sweep, quiet_region, storm


def by_service(calls):
    services = Counter()
    for call, count in calls.items():
        services[call.partition(":")[0]] += count
    return ", ".join(f"{service} {count}" for service, count in sorted(services.items()))


def main():
    for label, bad in (("healthy", ()), ("one bad", [1000]), ("all bad", range(2000))):
        region = quiet_region()
        start = region.now
        storm(region, nodes=2000, seconds=600, bad=bad)
        print(f"2,000 nodes in 10 minutes, {label}: {region.reads.total()} full reads; {by_service(region.calls)}")
        for alert in region.alerts:
            print(f"  alert {(alert.at - start).total_seconds() - min(bad) * 0.3:.0f} s after the first bad launch")
    for vpcs in (5, 50):
        print(f"Sweep of {2 * vpcs} clusters in {vpcs} VPCs: {by_service(calls_of_a_sweep(vpcs))}")


if __name__ == "__main__":
    main()
