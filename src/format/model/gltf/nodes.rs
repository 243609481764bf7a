//! The tree of nodes.

use glam::{DMat4, DQuat};
use gltf::json::{Index, Node};

use super::{Document, TO_LEFT_HANDED};
use crate::math::{Affine, Vec3};
use crate::source::Result;

pub fn vector(numbers: [f32; 3]) -> Vec3 {
    numbers.map(f64::from).into()
}

fn own_transform(node: &Node) -> Affine {
    match node.matrix {
        Some(matrix) => Affine::from_mat4(DMat4::from_cols_array(&matrix.map(f64::from))),
        None => Affine::from_scale_rotation_translation(
            node.scale.map_or(Vec3::ONE, vector),
            node.rotation
                .map_or(DQuat::IDENTITY, |turn| DQuat::from_array(turn.0.map(f64::from)).normalize()),
            node.translation.map_or(Vec3::ZERO, vector),
        ),
    }
}

/// The nodes that are no other's child.
fn roots(document: &Document) -> Vec<Index<Node>> {
    let (nodes, mut is_child) = (&document.root.nodes, rustc_hash::FxHashSet::default());
    is_child.extend(nodes.iter().flat_map(|node| node.children.iter().flatten()).map(Index::value));
    (0..nodes.len()).filter(|node| !is_child.contains(node)).map(|node| Index::new(node as u32)).collect()
}

/// Visits each node under these, parents first, with its transform to our world.
fn walk(
    document: &Document,
    roots: &[Index<Node>],
    mut visit: impl FnMut(Index<Node>, Affine),
) -> Result<()> {
    let mut is_reached = vec![false; document.root.nodes.len()];
    let mut waiting: Vec<_> = roots.iter().rev().map(|root| (*root, TO_LEFT_HANDED)).collect();
    while let Some((index, of_parent)) = waiting.pop() {
        let node = document.get(index)?;
        if std::mem::replace(&mut is_reached[index.value()], true) {
            return Err(document.damage(&format!("node {} has two parents, or holds itself", index.value())));
        }
        let to_world = of_parent * own_transform(node);
        visit(index, to_world);
        waiting.extend(node.children.iter().flatten().rev().map(|child| (*child, to_world)));
    }
    Ok(())
}

/// Of every node, since a joint need not be in the scene.
pub fn transforms(document: &Document) -> Result<Vec<Affine>> {
    let mut transforms = vec![TO_LEFT_HANDED; document.root.nodes.len()];
    walk(document, &roots(document), |node, to_world| transforms[node.value()] = to_world)?;
    Ok(transforms)
}

/// The nodes of the file's own scene, or of its first, or else all.
pub fn shown(document: &Document) -> Result<Vec<Index<Node>>> {
    let scene =
        document.root.scene.map(|scene| document.get(scene)).transpose()?.or(document.root.scenes.first());
    let mut nodes = vec![];
    walk(document, &scene.map_or_else(|| roots(document), |scene| scene.nodes.clone()), |node, _| {
        nodes.push(node)
    })?;
    Ok(nodes)
}
