"""The articulated body: segments, hinges, and where they put the joints.

The joint centres and axes are those of the OpenSim model of Rajagopal et al. (IEEE Trans Biomed Eng 63:2068, 2016), as
published in Rajagopal2016.osim. They are for its right side, in metres, with X forward, Y up and Z to the right. The
wrists, toes and forearms' twist are held still, and there is no neck.
"""

from dataclasses import astuple, dataclass

import numpy as np
from scipy.interpolate import make_interp_spline
from scipy.spatial.transform import Rotation

from kinefuse.core.common.arrays import Array
from kinefuse.core.common.rotations import cross_matrix
from kinefuse.core.skeleton import ANKLES, ARMS, ELBOWS, FEET, HEELS, HIPS, JOINTS, KNEES, SHOULDERS, TOES, WRISTS

OPENSIM_FROM_WORLD = np.array([[1.0, 0, 0], [0, 0, 1], [0, -1, 0]])
X, Y, Z = np.eye(3)

HIP_IN_PELVIS = np.array([-0.056276, -0.07849, 0.07726])
LUMBAR_IN_PELVIS = np.array([-0.1007, 0.0815, 0])
SHOULDER_IN_TORSO = np.array([0.003155, 0.3715, 0.17])
ELBOW_IN_HUMERUS = np.array([0.013144, -0.286273, -0.009595])
WRIST_IN_ULNA = np.array([-0.005984, -0.249351, 0.021104])
"""With the forearm half pronated, as it is carried in running."""
KNEE_IN_FEMUR = np.array([-0.00809, -0.40796, -0.00275])
KNEE_IN_TIBIA = np.array([-0.00809, -0.003535, -0.001485])
ANKLE_IN_TIBIA = np.array([-0.01, -0.4, 0])
SUBTALAR_IN_TALUS = np.array([-0.04877, -0.04195, 0.00792])
SOLE_M = 0.23
"""From the model's heel marker to its toe marker."""

_KNEE_AXES, _ANKLE_AXES, _SUBTALAR_AXES, _ELBOW_AXES = Rotation.from_euler(
    "XYZ",
    [
        [-1.64157, 1.44618, 1.5708],
        [0.175895, -0.105208, 0.0186622],
        [-1.76819, 0.906223, 1.8196],
        [-0.0228627, 0.228018, 0.0051689],
    ],
).as_matrix()
# The knee is no pure hinge. At every 10 degrees of flexion: how far the tibia has tipped sideways and twisted, in
# radians, and slid up and forward, in metres.
_KNEE_COUPLING = make_interp_spline(
    np.radians(np.arange(0, 121, 10)),
    np.array(
        [
            [0, 127, 227, 296, 332, 335, 309, 258, 189, 114, 44, -5, -17],
            [0, 595, 1094, 1506, 1839, 2101, 2300, 2444, 2540, 2598, 2624, 2628, 2617],
            [0, 5, 8, 11, 13, 13, 14, 14, 14, 14, 14, 15, 16],
            [0, 10, 19, 27, 35, 42, 48, 53, 58, 61, 64, 66, 68],
        ]
    ).T
    / 10_000,
    k=1,
)

# A pose is a vector of metres and radians. Those that have sides are [left, right].
POSITION, PELVIS_TURN, LUMBAR = [0, 1, 2], [3, 4, 5], [6, 7, 8]
HIP_FLEXION, HIP_ADDUCTION, HIP_ROTATION, KNEE, ANKLE, SUBTALAR, ELBOW, *ARM_TURN = (
    [i, i + 1] for i in range(9, 29, 2)
)
COORDINATES = 29
SIDED_COLUMNS = {
    "hip_flexion": HIP_FLEXION,
    "hip_adduction": HIP_ADDUCTION,
    "hip_rotation": HIP_ROTATION,
    "knee_angle": KNEE,
    "ankle_angle": ANKLE,
    "subtalar_angle": SUBTALAR,
    "elbow_flex": ELBOW,
}
NAMED_COLUMNS = {
    **{f"{name}_{side}": pair[index] for index, side in enumerate("lr") for name, pair in SIDED_COLUMNS.items()},
    **dict(zip(("lumbar_extension", "lumbar_bending", "lumbar_rotation"), LUMBAR, strict=True)),
}
"""The columns that are OpenSim's coordinates as they stand."""
TRANSLATIONS = ("pelvis_tx", "pelvis_ty", "pelvis_tz")

MIRROR = np.array([[1.0, 1, -1], [1, 1, 1]])
"""Takes a point of the right side to [left, right]."""
_MIRROR_AXIS = np.array([[-1.0, -1, 1], [1, 1, 1]])


def _carried() -> Array:
    """(17, 1, K) which coordinates move which joints."""
    carried = np.zeros((len(JOINTS), COORDINATES), bool)
    carried[:, POSITION + PELVIS_TURN] = True
    carried[np.ix_(SHOULDERS + ARMS, LUMBAR)] = True
    for coordinates, joints in (
        ([HIP_FLEXION, HIP_ADDUCTION, HIP_ROTATION, KNEE], KNEES + ANKLES + FEET),
        ([ANKLE, SUBTALAR], FEET),
        (ARM_TURN, ARMS),
        ([ELBOW], WRISTS),
    ):
        for side in (0, 1):
            carried[np.ix_(joints[side::2], [pair[side] for pair in coordinates])] = True
    return carried[:, None]


_CARRIED = _carried()


@dataclass(frozen=True)
class Proportions:
    """The athlete's segments as multiples of the model's, alike on both sides."""

    trunk: float = 1.0
    hip_width: float = 1.0
    shoulder_width: float = 1.0
    femur: float = 1.0
    tibia: float = 1.0
    foot: float = 1.0
    humerus: float = 1.0
    ulna: float = 1.0
    heel_behind: float = 0.23
    """How far the heel is behind the ankle, as a share of the sole."""
    ankle_height: float = 0.3
    """Above the sole, as a share of its length."""

    def scaled(self, factor: float) -> "Proportions":
        *lengths, heel_behind, ankle_height = astuple(self)
        return Proportions(*(*(factor * length for length in lengths), heel_behind, ankle_height))

    @property
    def pelvis(self) -> Array:
        return np.array([self.trunk, self.trunk, self.hip_width])

    @property
    def torso(self) -> Array:
        return np.array([self.trunk, self.trunk, self.shoulder_width])

    @property
    def origin_from_hips_m(self) -> Array:
        """The pelvis's origin in OpenSim, from the point between the hips."""
        offset: Array = -self.pelvis * HIP_IN_PELVIS * [1, 1, 0]
        return offset

    @property
    def sole_in_calcaneus(self) -> Array:
        """(2, 3) heel and toe in the unscaled foot."""
        heel = SOLE_M * np.array([-self.heel_behind, -self.ankle_height, 0]) - SUBTALAR_IN_TALUS
        return np.array([heel, heel + SOLE_M * X])


@dataclass(frozen=True)
class Pose:
    """The pelvis and the arms can point anywhere, which no three angles describe without a singular direction. So their
    coordinates are small turns from a rotation that is given for each frame."""

    coordinates: Array
    """(T, K)"""
    world_from_root: Array
    """(T, 3, 3)"""
    torso_from_arms: Array
    """(T, 2, 3, 3)"""

    def at(self, rows: slice) -> "Pose":
        return Pose(self.coordinates[rows], self.world_from_root[rows], self.torso_from_arms[rows])


@dataclass(frozen=True)
class Placed:
    """The body in the world."""

    joints_m: Array
    """(T, 17, 3). The nose is no part of the model, and is left between the hips."""
    world_from_pelvis: Array
    """(T, 3, 3) in the model's axes."""
    torso_from_humerus: Array
    """(T, 2, 3, 3)"""
    spin: Array
    """(T, K, 3) a unit of coordinate k moves a point p that it carries by `spin[k] x p + shift[k]`."""
    shift: Array

    @property
    def jacobian(self) -> Array:
        """(T, 17, 3, K)"""
        turned = cross_matrix(-self.joints_m).reshape(len(self.spin), -1, 3) @ self.spin.mT
        jacobian: Array = (turned.reshape(*self.joints_m.shape, -1) + self.shift.mT[:, None]) * _CARRIED
        return jacobian


def place(pose: Pose, size: Proportions) -> Placed:
    """Forward kinematics. Frames are (T, S, 3, 3) and points (T, S, 3), for one side or both."""
    q = pose.coordinates
    spin, shift = np.zeros((2, len(q), COORDINATES, 3))
    shift[:, POSITION] = np.eye(3)

    def hinge(frame: Array, at: Array, axis: Array, k: list[int], coupled: tuple[Array, Array] | None = None) -> Array:
        """`frame` turned by coordinate k, or by the `coupled` angle with its derivative by k."""
        angle, gain = coupled or (q[:, k], np.ones((1, 1)))
        axes = axis * _MIRROR_AXIS[-len(k) :]
        in_world = np.einsum("tsij,sj->tsi", frame, axes) * gain[..., None]
        spin[:, k] += in_world
        shift[:, k] += np.cross(at, in_world)
        cross, angle = cross_matrix(axes), angle[..., None, None]
        turned: Array = frame @ (np.eye(3) + np.sin(angle) * cross + (1 - np.cos(angle)) * (cross @ cross))
        return turned

    def ball(frame: Array, at: Array, coordinates: list[list[int]]) -> Array:
        for axis, k in zip((Z, X, Y), coordinates, strict=True):
            frame = hinge(frame, at, axis, k)
        return frame

    def reach(frame: Array, offset: Array) -> Array:
        vector: Array = (frame @ (offset * MIRROR)[..., None])[..., 0]
        return vector

    centre = q[:, None, POSITION]
    joints = np.repeat(centre, len(JOINTS), 1)
    pelvis = ball(pose.world_from_root[:, None], centre, [[k] for k in PELVIS_TURN])
    origin = centre + pelvis @ size.origin_from_hips_m

    joints[:, HIPS] = hips = origin + reach(pelvis, size.pelvis * HIP_IN_PELVIS)
    femur = ball(np.repeat(pelvis, 2, 1), hips, [HIP_FLEXION, HIP_ADDUCTION, HIP_ROTATION])
    coupling, slope = _KNEE_COUPLING(q[:, KNEE]), _KNEE_COUPLING(q[:, KNEE], nu=1)
    knees = hips + size.femur * reach(femur, KNEE_IN_FEMUR + coupling[..., 2:] @ _KNEE_AXES.T[1:])
    shift[:, KNEE] = size.femur * reach(femur, slope[..., 2:] @ _KNEE_AXES.T[1:])
    tibia = hinge(femur, knees, _KNEE_AXES[:, 0], KNEE)
    tibia = hinge(tibia, knees, _KNEE_AXES[:, 2], KNEE, (coupling[..., 0], slope[..., 0]))
    tibia = hinge(tibia, knees, _KNEE_AXES[:, 1], KNEE, (coupling[..., 1], slope[..., 1]))
    joints[:, KNEES] = knees - size.tibia * reach(tibia, KNEE_IN_TIBIA)
    joints[:, ANKLES] = ankles = joints[:, KNEES] + size.tibia * reach(tibia, ANKLE_IN_TIBIA)
    talus = hinge(tibia, ankles, _ANKLE_AXES[:, 2], ANKLE)
    subtalar = ankles + size.foot * reach(talus, SUBTALAR_IN_TALUS)
    calcaneus = hinge(talus, subtalar, _SUBTALAR_AXES[:, 2], SUBTALAR)
    for part, offset in zip((HEELS, TOES), size.sole_in_calcaneus, strict=True):
        joints[:, part] = subtalar + size.foot * reach(calcaneus, offset)

    lumbar = origin + pelvis @ (size.pelvis * LUMBAR_IN_PELVIS)
    torso = ball(pelvis, lumbar, [[k] for k in LUMBAR])
    joints[:, SHOULDERS] = shoulders = lumbar + reach(torso, size.torso * SHOULDER_IN_TORSO)
    humerus = ball(torso @ pose.torso_from_arms, shoulders, ARM_TURN)
    joints[:, ELBOWS] = elbows = shoulders + size.humerus * reach(humerus, ELBOW_IN_HUMERUS)
    joints[:, WRISTS] = elbows + size.ulna * reach(hinge(humerus, elbows, _ELBOW_AXES[:, 2], ELBOW), WRIST_IN_ULNA)
    return Placed(joints, pelvis[:, 0], torso.mT @ humerus, spin, shift)
