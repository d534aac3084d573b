import ButtonModel
import SourceSyntax

/// Finds the outlets, actions and classes that an interface file names for its buttons, and that the code lacks.
struct ConnectionCheck {
    let index: SourceIndex
    let outline: SceneOutline

    var staleConnections: [StaleConnection] {
        let objects: [String: SceneOutline.Object] = Dictionary(outline.objects.map { ($0.id, $0) }) { first, _ in first
        }
        func isButton(_ object: SceneOutline.Object?) -> Bool {
            ["UIButton", "UIBarButtonItem"].contains(object?.baseClassName)
        }
        var found: [StaleConnection] = []
        for object in outline.objects {
            for outlet in object.outlets
            where isButton(objects[outlet.destinationID]) && !ViewMembers.slots.contains(outlet.property) {
                guard let type = wholeClass(of: object, lacking: outlet.property),
                    !hasProperty(outlet.property, in: type)
                else { continue }
                found.append(StaleConnection(.outlet, outlet.property, in: type.name, buttonID: outlet.destinationID))
            }
            guard isButton(object) else { continue }
            for (selector, targetID) in object.actions {
                guard
                    let type = objects[targetID].flatMap({
                        wholeClass(of: $0, lacking: String(selector.prefix { $0 != ":" }))
                    }), !hasMethod(selector, in: type)
                else { continue }
                found.append(StaleConnection(.action, selector, in: type.name, buttonID: object.id))
            }
            if let name = object.customClass, let fault = fault(inClassOf: object, named: name) {
                found.append(
                    StaleConnection(
                        fault, name,
                        in: index.customClass(named: name, module: nil)?.unit?.module ?? outline.module ?? "",
                        buttonID: object.id))
            }
        }
        return found
    }

    private func fault(inClassOf object: SceneOutline.Object, named name: String) -> StaleConnection.Kind? {
        guard let type = index.customClass(named: name, module: object.customModule) else {
            let isOwn: Bool =
                object.customModule != nil && object.customModule == outline.module && name != "StyledButton"
            return isOwn && !isInUnreadCode(name) ? .missingClass : nil
        }
        let needsModule: Bool = type.unit?.isObjectiveC == false && type.modifiers?.objectiveCName == nil
        return needsModule && object.customModule == nil ? .missingModule : nil
    }

    /// The object's class, if all of it was read.
    private func wholeClass(of object: SceneOutline.Object, lacking name: String) -> TypeInfo? {
        guard let type = object.customClass.flatMap({ index.customClass(named: $0, module: object.customModule) }),
            type.foreignBase.map({ UIKitClasses.isApples($0.name) }) == true, !isInUnreadCode(name)
        else { return nil }
        return type
    }

    private func isInUnreadCode(_ name: String) -> Bool {
        index.units.contains {
            $0.file.problems.contains { $0.names.isEmpty || $0.names.contains(name) } && $0.mentions(NameHash(name))
                || $0.file.problems.contains { $0.names.contains(name) }
        }
    }

    /// A subclass may be the real owner of a xib.
    private func family(of type: TypeInfo) -> [TypeInfo] { type.lineage + type.descendants }

    private func hasProperty(_ name: String, in type: TypeInfo) -> Bool {
        let spellings: [String] = [name, "_" + name, "set" + name.capitalizedFirst]
        return family(of: type).flatMap(\.members).contains {
            spellings.contains($0.name) || $0.modifiers?.objectiveCName == name
        }
    }

    private func hasMethod(_ selector: String, in type: TypeInfo) -> Bool {
        let first: String = String(selector.prefix { $0 != ":" })
        let count: Int = selector.count { $0 == ":" }
        // Before Swift 3 the first parameter had no label, and `_` was not written.
        let isOldSwift: Bool =
            type.unit?.members.contains {
                $0.function != nil && !$0.parameters.isEmpty && $0.parameters[0].label == nil
            } != true
            && ["viewWillAppear", "viewDidAppear", "tableView", "prepareForSegue"].flatMap(index.members(named:))
                .contains {
                    !$0.unit.isObjectiveC && ["animated", "tableView", "segue"].contains($0.parameters.first?.label)
                }
        return ["cut", "copy", "paste", "delete", "selectAll"].contains(first)
            || family(of: type).flatMap(\.members).contains { member in
                member.function != nil && member.parameters.count == count
                    && (member.objectiveCName == first || isOldSwift && member.name == first)
            }
    }
}
