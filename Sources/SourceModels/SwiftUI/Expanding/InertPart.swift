import ButtonModel

/// The modifiers that leave a view's size, texts, colours and label as they are.
enum InertPart: ViewPart {
    static let modifiers: Set<String> = own.union(ofLibraries)

    /// SwiftUI-Introspect adds only views of no size, and Sentry's tracing shows its content as it is.
    private static let ofLibraries: Set<String> = ["introspect", "sentryTrace"]

    private static let own: Set<String> = SwiftUINames.words(
        """
        onAppear onDisappear onChange onReceive onSubmit onOpenURL onHover onDrag onDrop onDelete onMove onInsert onKeyPress
        onPreferenceChange onGeometryChange onScrollGeometryChange onScrollPhaseChange onScrollVisibilityChange
        onContinueUserActivity onLongPressGesture gesture simultaneousGesture highPriorityGesture draggable
        dropDestination task refreshable animation transition transaction contentTransition symbolEffect
        matchedGeometryEffect matchedTransitionSource navigationTransition geometryGroup compositingGroup drawingGroup id
        tag zIndex focused focusable focusSection defaultFocus keyboardShortcut keyboardType textContentType submitLabel
        autocorrectionDisabled disableAutocorrection autocapitalization textInputAutocapitalization textSelection
        textFieldStyle toggleStyle pickerStyle datePickerStyle progressViewStyle tabViewStyle indexViewStyle menuOrder
        menuIndicator menuActionDismissBehavior labelsHidden navigationTitle navigationBarTitle
        navigationBarTitleDisplayMode navigationBarHidden navigationBarBackButtonHidden navigationViewStyle
        navigationSplitViewStyle toolbarTitleDisplayMode toolbarBackground toolbarBackgroundVisibility toolbarColorScheme
        toolbarRole toolbarVisibility sharedBackgroundVisibility statusBarHidden statusBar presentationDetents
        presentationDragIndicator presentationCornerRadius presentationBackground presentationBackgroundInteraction
        presentationCompactAdaptation presentationSizing interactiveDismissDisabled scrollIndicators scrollDisabled
        scrollDismissesKeyboard scrollContentBackground scrollBounceBehavior scrollClipDisabled scrollTargetLayout
        scrollTargetBehavior scrollPosition scrollEdgeEffectStyle defaultScrollAnchor formStyle listRowSeparator
        listRowSeparatorTint listSectionSeparator listSectionSpacing listRowSpacing listItemTint headerProminence
        deleteDisabled moveDisabled badge searchable environmentObject modelContainer modelContext preference
        anchorPreference coordinateSpace shadow border underline strikethrough italic monospacedDigit baselineOffset
        truncationMode allowsTightening clipped interpolation antialiased symbolVariant
        symbolRenderingMode hoverEffect help sensoryFeedback privacySensitive equatable alignmentGuide
        buttonRepeatBehavior fileImporter fileExporter photosPicker quickLookPreview userActivity widgetURL
        accessibilityIdentifier accessibilityHint accessibilityValue accessibilityAddTraits accessibilityRemoveTraits
        accessibilitySortPriority accessibilityFocused accessibilityHeading accessibilityInputLabels
        accessibilityIgnoresInvertColors accessibilityShowsLargeContentViewer accessibilityAdjustableAction
        accessibilityCustomContent accessibilityRespondsToUserInteraction allowedDynamicRange
        isDetailLink labeledContentStyle controlGroupStyle containerShape supportedFamilies contentMarginsDisabled
        configurationDisplayName description glassEffectID glassEffectUnion glassEffectTransition searchFocused
        searchScopes searchSuggestions searchCompletion searchToolbarBehavior searchPresentationToolbarBehavior
        searchDictationBehavior selectionDisabled scrollEdgeEffectHidden scrollIndicatorsFlash onScrollTargetVisibilityChange
        previewLayout previewDisplayName previewDevice previewInterfaceOrientation navigationSubtitle navigationDocument
        navigationSplitViewColumnWidth navigationLinkIndicatorVisibility presentationContentInteraction
        tabBarMinimizeBehavior tabViewCustomization customizationID listSectionSeparatorTint listSectionIndexVisibility
        sectionIndexLabel focusedValue focusedSceneValue focusedObject focusedSceneObject focusEffectDisabled
        hoverEffectDisabled onContinuousHover onPencilDoubleTap onPencilSqueeze defersSystemGestures
        persistentSystemOverlays springLoadingBehavior handlesExternalEvents defaultAppStorage fileMover copyable
        dialogIcon dialogSeverity findNavigator findDisabled replaceDisabled writingToolsBehavior textEditorStyle
        gaugeStyle symbolEffectsRemoved invalidatableContent widgetAccentable transformPreference
        transformAnchorPreference accessibilityRotor accessibilityRotorEntry accessibilityActivationPoint
        accessibilityScrollAction accessibilityZoomAction accessibilityDirectTouch accessibilityTextContentType
        accessibilityLinkedGroup speechAlwaysIncludesPunctuation speechSpellsOutCharacters speechAdjustedPitch
        speechAnnouncementsQueued translationPresentation translationTask manageSubscriptionsSheet offerCodeRedemption
        refundRequestSheet appStoreOverlay defaultSize defaultPosition windowResizability windowStyle backgroundTask
        commandsRemoved
        """)

    static func node(for call: ViewCall) -> ViewNode { call.base() }
}
