"""A script for an export's folder: it builds the Rajagopal model's joints from OpenSim's own classes, scales them and
poses them as the export says, and writes where the markers are in the first hundred frames."""

import json
from pathlib import Path

import numpy as np
import opensim as o

o.Logger.removeFileSink()
model, bodies = o.Model(), {}


def body(name):
    bodies[name] = o.Body(name, 1, o.Vec3(0), o.Inertia(1))
    model.addBody(bodies[name])
    return bodies[name]


def join(parent, child, at, moves, axes=(0, 0, 0), in_child=(0, 0, 0), side=1):
    frame, transform = o.Rotation(), o.SpatialTransform()
    frame.setRotationToBodyFixedXYZ(o.Vec3(*axes))
    frame = np.array([[frame.get(i, j) for j in range(3)] for i in range(3)]) * [[1], [1], [side]]
    for slot, axis in enumerate(moves):
        transform.updTransformAxis(slot).setAxis(o.Vec3(*frame[:, axis[0]] * (side if slot < 3 else 1)))
        if len(axis) > 1:
            transform.updTransformAxis(slot).setCoordinateNames(o.ArrayStr(axis[1], 1))
            curve = o.SimmSpline() if len(axis) > 2 else o.LinearFunction()
            for degrees, value in zip(range(0, 121, 30), axis[2] if len(axis) > 2 else (), strict=False):
                curve.addPoint(np.radians(degrees), value)
            transform.updTransformAxis(slot).set_function(curve)
    places = [o.Vec3(x, y, z * side) for x, y, z in (at, in_child)]
    parent = bodies.get(parent, model.getGround())
    model.addJoint(
        o.CustomJoint(f"to_{child}", parent, places[0], o.Vec3(0), body(child), places[1], o.Vec3(0), transform)
    )


def ball(*names):
    return list(zip((2, 0, 1), names, strict=True))


def pin(name):
    return [(2, name), (0,), (1,)]


travel = list(enumerate(("pelvis_tx", "pelvis_ty", "pelvis_tz")))
join(None, "pelvis", (0, 0, 0), ball("pelvis_tilt", "pelvis_list", "pelvis_rotation") + travel)
join("pelvis", "torso", (-0.1007, 0.0815, 0), ball("lumbar_extension", "lumbar_bending", "lumbar_rotation"))
for s, side in (("_r", 1), ("_l", -1)):
    hip, arm = (
        ball(*(n + s for n in x.split()))
        for x in ("hip_flexion hip_adduction hip_rotation", "arm_flex arm_add arm_rot")
    )
    k = "knee_angle" + s
    knee = [(0, k), (2, k, (0, 0.0296, 0.0309, 0.0114, -0.0017)), (1, k, (0, 0.1506, 0.23, 0.2598, 0.2617))]
    knee += [(1, k, (0, 0.0011, 0.0014, 0.0014, 0.0016)), (2, k, (0, 0.0027, 0.0048, 0.0061, 0.0068)), (0,)]
    join("pelvis", "femur" + s, (-0.056276, -0.07849, 0.07726), hip, side=side)
    join(
        "femur" + s,
        "tibia" + s,
        (-0.00809, -0.40796, -0.00275),
        knee,
        (-1.64157, 1.44618, 1.5708),
        (-0.00809, -0.003535, -0.001485),
        side,
    )
    join("tibia" + s, "talus" + s, (-0.01, -0.4, 0), pin("ankle_angle" + s), (0.175895, -0.105208, 0.018662), side=side)
    join(
        "talus" + s,
        "calcn" + s,
        (-0.04877, -0.04195, 0.00792),
        pin("subtalar_angle" + s),
        (-1.76819, 0.906223, 1.8196),
        side=side,
    )
    join("torso", "humerus" + s, (0.003155, 0.3715, 0.17), arm, side=side)
    join(
        "humerus" + s,
        "ulna" + s,
        (0.013144, -0.286273, -0.009595),
        pin("elbow_flex" + s),
        (-0.022863, 0.228018, 0.005169),
        side=side,
    )
model.finalizeConnections()
model.printToXML("Rajagopal2016.osim")
assert o.ScaleTool("opensim_scale.xml").run()
model, table = o.Model("athlete.osim"), o.TimeSeriesTable("motion.mot")
state, points = model.initSystem(), []
for row in table.getMatrix().to_numpy()[:100]:
    for name, value in zip(table.getColumnLabels(), row, strict=True):
        in_metres = name in dict(travel).values()
        model.getCoordinateSet().get(name).setValue(state, value if in_metres else np.radians(value), False)
    model.realizePosition(state)
    points.append({m.getName(): m.getLocationInGround(state).to_numpy().tolist() for m in model.getMarkerSet()})
Path("read.json").write_text(json.dumps(points))
