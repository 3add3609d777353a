"""Other tools' keypoint files, written from our own views. The joint lists are typed out from the tools' manuals."""

import json

import numpy as np

from kinefuse.core.skeleton import JOINTS, neck, pelvis

_COCO = "nose eye eye ear ear Lshoulder Rshoulder Lelbow Relbow Lwrist Rwrist Lhip Rhip Lknee Rknee Lankle Rankle"
_ARMS = "nose neck Rshoulder Relbow Rwrist Lshoulder Lelbow Lwrist"
_LEGS = "Rhip Rknee Rankle Lhip Lknee Lankle"
_FEET = "Ltoe Lsmall Lheel Rtoe Rsmall Rheel"
SKELETONS = {
    "COCO_17": _COCO,
    "COCO": f"{_ARMS} {_LEGS} eye eye ear ear",
    "MPII": f"{_ARMS.replace('nose', 'crown')} {_LEGS} neck",
    "BODY_25": f"{_ARMS} pelvis {_LEGS} eye eye ear ear {_FEET}",
    "BODY_25B": f"{_COCO} neck crown {_FEET}",
    "COCO_25": f"{_COCO.replace('ear ear', 'ear ear neck').replace('Rhip', 'Rhip pelvis')} {_FEET}",
    "HALPE_26": f"{_COCO} crown neck pelvis Ltoe Rtoe Lsmall Rsmall Lheel Rheel",
    "COCO_133": f"{_COCO} {_FEET}" + " eye" * 110,
    "BLAZEPOSE": "nose" + " eye" * 10 + " Lshoulder Rshoulder Lelbow Relbow Lwrist Rwrist" + " Lhand Rhand" * 3
    + " Lhip Rhip Lknee Rknee Lankle Rankle Lheel Rheel Ltoe Rtoe",
}  # fmt: skip


def short_name(joint):
    return joint.replace("left_", "L").replace("right_", "R")


def in_skeleton(joints, skeleton):
    """(..., 17, D) as (..., K, D)."""
    named = {short_name(joint): joints[..., index, :] for index, joint in enumerate(JOINTS)}
    named |= {"neck": neck(joints), "pelvis": pelvis(joints)}
    up = named["nose"] - named["neck"]
    named |= {name: named["nose"] + share * up for name, share in (("eye", 0.15), ("ear", -0.1), ("crown", 0.6))}
    for side in "LR":
        named[f"{side}small"] = 0.8 * named[f"{side}toe"] + 0.2 * named[f"{side}heel"]
        named[f"{side}hand"] = named[f"{side}wrist"]
    return np.stack([named[name] for name in SKELETONS[skeleton].split()], -2)


def scored(view):
    return np.concatenate([view.points_px, view.score[..., None]], -1)


def write_openpose(folder, people, skeleton="HALPE_26", name="{view}_{frame:06d}.json", missing=np.nan):
    """`people` is (P, T, 17, 3); their order changes from frame to frame."""
    folder.mkdir(parents=True, exist_ok=True)
    rng = np.random.default_rng(0)
    points = in_skeleton(np.asarray(people), skeleton)
    points[..., 2] = points[..., 2].clip(0.2, 1)
    points[np.isnan(points).any(-1)] = missing
    for frame in range(points.shape[1]):
        entries = [
            {"person_id": [-1], "pose_keypoints_2d": person.round(3).ravel().tolist(), "face_keypoints_2d": []}
            for person in rng.permutation(points[:, frame])
        ]
        path = folder / name.format(view=folder.name.removesuffix("_json"), frame=frame)
        path.write_text(json.dumps({"version": 1.3, "people": entries}))
    return folder


def write_deeplabcut(path, people, rename=str):
    people = np.asarray(people)
    columns = [(who, rename(joint), field) for who in range(len(people)) for joint in JOINTS for field in range(3)]
    rows = [
        ["scorer", *("DLC_resnet50_runMay3shuffle1_1000" for _ in columns)],
        *([["individuals", *(f"individual{who + 1}" for who, _, _ in columns)]] * (len(people) > 1)),
        ["bodyparts", *(part for _, part, _ in columns)],
        ["coords", *(("x", "y", "likelihood")[field] for _, _, field in columns)],
    ]
    for frame, values in enumerate(people.swapaxes(0, 1)):
        rows.append([str(frame), *(f"{value:.3f}" if value == value else "" for value in values.ravel())])
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(",".join(row) + "\n" for row in rows))
    return path
