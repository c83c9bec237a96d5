"""What the app tells macOS about itself."""

from common.project import VERSION

BUNDLE_ID = "app.sobremesa.Sobremesa"
OLDEST_MACOS = "13.0"
SPANISH_INFO = "es.lproj/InfoPlist.strings"
_SAVE_TYPE = "app.sobremesa.game"
_SAVE_NAME = "Sobremesa saved game"

INFO = {
    "CFBundleName": "Sobremesa",
    "CFBundleDisplayName": "Sobremesa",
    "CFBundleVersion": VERSION,
    # Without these, the system's own dialogs and menu items stay in English.
    "CFBundleDevelopmentRegion": "en",
    "CFBundleLocalizations": ["en", "es"],
    "LSApplicationCategoryType": "public.app-category.board-games",
    "LSMinimumSystemVersion": OLDEST_MACOS,
    "NSHighResolutionCapable": True,
    "NSPrincipalClass": "NSApplication",
    # Without these, macOS keeps the app off the local network, and does not ask.
    "NSLocalNetworkUsageDescription": "To find friends' tables on this network, and let them join yours.",
    "NSBonjourServices": ["_sobremesa._tcp"],
    "CFBundleURLTypes": [
        {"CFBundleURLName": BUNDLE_ID, "CFBundleTypeRole": "Viewer", "CFBundleURLSchemes": ["sobremesa"]}
    ],
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": _SAVE_NAME,
            "CFBundleTypeRole": "Editor",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [_SAVE_TYPE],
        }
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": _SAVE_TYPE,
            "UTTypeDescription": _SAVE_NAME,
            "UTTypeConformsTo": ["public.data", "public.content"],
            "UTTypeTagSpecification": {
                "public.filename-extension": ["sobremesa"],
                "public.mime-type": ["application/x-sobremesa"],
            },
        }
    ],
}
