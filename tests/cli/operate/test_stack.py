"""How the commands find the stack."""

from tests.cli.operate.stage import commands, create_stack


def found(cli, *arguments):
    return cli("status", "--format", "json", *arguments).report["stack"]


def test_a_renamed_stack_is_found_by_its_outputs(cli, cloud, deploy):
    create_stack(cloud, "eks-guardrail", {"Other": "a stack of that name that holds no guardrail"})
    deploy("platform")
    assert found(cli) == "platform"
    assert "holds no guardrail" in cli("status", "--stack", "eks-guardrail").refusal
    assert "no stack is named 'typo' in us-west-2" in cli("status", "--stack", "typo").refusal


def test_of_several_the_default_name_wins_or_the_user_chooses(cli, deploy, efa, faults):
    blue, _ = deploy("blue"), deploy("green")
    assert "choose one with --stack: blue, green" in cli("status").refusal
    (undo,) = commands(cli("fix", "--yes", "--stack", "blue").out, "eks-guardrail")
    assert undo == f"eks-guardrail undo {blue.fixes()[0].id} --region us-west-2 --stack blue"

    deploy()
    faults.deny("DescribeStacks", lambda parameters: "StackName" not in parameters)
    assert found(cli) == "eks-guardrail"


def test_a_deleted_stack_is_absent_and_a_denied_one_unknown(cli, cloud, deploy, faults):
    deploy()
    cloud.client("cloudformation").delete_stack(StackName="eks-guardrail")
    assert "no guardrail is deployed to 111122223333 in us-west-2" in cli("undo", "fix-1").refusal
    faults.deny("DescribeStacks")
    assert "cannot look up the stack (DescribeStacks: access denied)" in cli("mute", "a", "--for", "1h").refusal


def test_a_stack_that_is_being_created_is_unknown(cli, efa, faults):
    faults.on(
        "DescribeStacks", lambda *_: {"Stacks": [{"StackName": "eks-guardrail", "StackStatus": "CREATE_IN_PROGRESS"}]}
    )
    assert "shows no outputs yet" in cli("fix", "--yes").refusal


def test_a_name_typed_in_another_encoding(cli, cloud):
    assert "is not valid utf-8" in cli("status", "--stack", "z\udcfcrich").refusal
